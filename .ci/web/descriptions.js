import { fileURLToPath } from "node:url";
import { $RefParser } from "@apidevtools/json-schema-ref-parser";

/** The file of `openapi`, `asyncapi` or `schemas`. */
export function descriptionFile(name) {
  return fileURLToPath(new URL(`../../src/main/resources/api/${name}.yaml`, import.meta.url));
}

/** Parses it, and leaves its references as they are. */
export function readDescription(name) {
  return $RefParser.parse(descriptionFile(name));
}
