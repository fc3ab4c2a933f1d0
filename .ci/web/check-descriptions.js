// Holds both descriptions to the JSON Schemas that their specifications publish.
import { $RefParser } from "@apidevtools/json-schema-ref-parser";
import asyncApiSpecs from "@asyncapi/specs";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv";
import { descriptionFile } from "./descriptions.js";

function report(name, errors) {
  if (!errors) return;
  console.error(`${name}.yaml is not valid:`, errors);
  process.exitCode = 1;
}

const openApi = await $RefParser.bundle(descriptionFile("openapi"));
report("openapi", (await new Validator().validate(openApi)).errors);

const asyncApi = await $RefParser.bundle(descriptionFile("asyncapi"));
// The published schema brings its own copy of draft 7, and is not written for Ajv's strict mode.
const ajv = new Ajv({ meta: false, validateSchema: false, strict: false, validateFormats: false });
ajv.validate(asyncApiSpecs.schemas[asyncApi.asyncapi], asyncApi);
report("asyncapi", ajv.errors);
