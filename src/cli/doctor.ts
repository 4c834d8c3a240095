import { runDoctor } from "../init/doctor.ts";
import { runWithProgress } from "./drive.ts";
import { EXIT, hasColor } from "./terminal.ts";

export async function runDoctorCommand(flags: { local?: boolean; skipVerify?: boolean }): Promise<number> {
  const { env, stdout } = process;
  const options = { cwd: process.cwd(), env, stdout, color: hasColor(stdout), flags, runWithContext: runWithProgress };
  return (await runDoctor(options)) ? EXIT.done : EXIT.failed;
}
