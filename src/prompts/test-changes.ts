// Detects deleted and skipped tests in a patch, by the conventions of common test frameworks.
import type { ChangedFile, DiffWarning } from "../schema/prompt.ts";

const TEST_PATH =
  /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|[/._-])(tests?|spec)\.\w+$|(^|\/)test[_-][^/]*$|[a-z](Tests?|Spec)\.\w+$/;
const TEST_FILE_NAME = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;
/** Matches only in a test file, because `it` and `test` are common names elsewhere. */
const TEST_CALL = /^\s*[xf]?(it|test|specify|scenario)(\.\w+)*\s*[("'`]|^\s*(async )?def test|\bfunction test/;
const TEST_DECLARATION =
  /^\s*(func Test|#\[(\w+::)?test\b|@(Parameterized)?Test\b|\[(Fact|Theory|Test)\b|TEST(_[FP])?\()/;
/** `only` and `fit` skip every other test. */
const SKIP_CALL =
  /\.(skip|skipIf|only|todo|fixme|fails|failing)\b|\b(skip|todo|only)\s*:\s*(?!false)\S|^\s*([xf](it|describe)|xtest|xcontext|skip|pending)\s*([("'`]|$)/;
const SKIP_DECLARATION =
  /\bpytest\.(mark\.)?(skip|xfail)|\bunittest\.(skip|expectedFailure)|\.skipTest\(|\b[tb]\.Skip(f|Now)?\(|#\[ignore\b|@(Disabled|Ignore)\b|\[Ignore\b|\(Skip\s*=|\bmarkTestSkipped\b|\bGTEST_SKIP\b|\bDISABLED_\w+\)/;
const MAX_SCANNED_LENGTH = 500;

interface TestScanner {
  scanLine(line: string): void;
  listWarnings(): DiffWarning[];
}

/** Returns a scanner for the patch of one file. */
export function createTestScanner({ path, old_path, status }: Omit<ChangedFile, "shown">): TestScanner {
  const isTestFile = TEST_PATH.test(old_path ?? path);
  const isRenamedAway =
    old_path !== null && [TEST_PATH, TEST_FILE_NAME].some((pattern) => pattern.test(old_path) && !pattern.test(path));
  let [testCountChange, hasAddedSkip, isInHunk] = [0, false, false];
  return {
    scanLine(line) {
      isInHunk ||= line.startsWith("@@");
      const sign = line.startsWith("+") ? 1 : line.startsWith("-") ? -1 : 0;
      if (!isInHunk || sign === 0) return;
      const code = line.slice(1, MAX_SCANNED_LENGTH);
      if (TEST_DECLARATION.test(code) || (isTestFile && TEST_CALL.test(code))) testCountChange += sign;
      hasAddedSkip ||= sign > 0 && (SKIP_DECLARATION.test(code) || (isTestFile && SKIP_CALL.test(code)));
    },
    listWarnings() {
      const warnings: DiffWarning[] = [];
      if (testCountChange < 0 || isRenamedAway || (isTestFile && status === "deleted"))
        warnings.push({ kind: "deleted_test", path: old_path ?? path });
      if (hasAddedSkip) warnings.push({ kind: "skipped_test", path });
      return warnings;
    },
  };
}
