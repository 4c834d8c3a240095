// Prints the JSON Schema of .github/muster.yml, for editors.
import { DefinitionFile } from "../src/definition/file.ts";
import { Stage } from "../src/schema/workflow.ts";

/** `JSON.stringify` replacer that converts muster's schema extensions to standard JSON Schema. */
function toStandardSchema(_key: string, value) {
  if (value?.$id === Stage.$id || value?.$ref === Stage.$id) return { $ref: "#/definitions/stage" };
  if (!value?.shorthand) return value;
  const { shorthand, ...longForm } = value;
  const getShortForm = (schema) => (schema.shorthand ? getShortForm(schema.properties[schema.shorthand]) : schema);
  return {
    anyOf: [longForm, getShortForm(longForm.properties?.[shorthand] ?? Object.values(longForm.patternProperties)[0])],
  };
}

const schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "muster definition",
  ...DefinitionFile,
  patternProperties: { "^x-": { description: "Ignored: a place for YAML anchors." } },
  definitions: { stage: { anyOf: Stage.anyOf } },
};
console.log(JSON.stringify(schema, toStandardSchema, 2));
