import { fileURLToPath } from "node:url";

/** The file of `openapi`, `asyncapi` or `schemas`. */
export function descriptionFile(name) {
  return fileURLToPath(new URL(`../../src/main/resources/api/${name}.yaml`, import.meta.url));
}
