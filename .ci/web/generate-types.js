// Writes the descriptions as TypeScript, for src/test/web/agreement.ts to hold the client to.
import { mkdir, writeFile } from "node:fs/promises";
import { $RefParser } from "@apidevtools/json-schema-ref-parser";
import { compile } from "json-schema-to-typescript";
import { descriptionFile } from "./descriptions.js";

const NO_BODY = { tsType: "undefined" };

const openApi = await $RefParser.dereference(descriptionFile("openapi"));
const asyncApi = await $RefParser.dereference(descriptionFile("asyncapi"));

const routes = Object.entries(openApi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [
    `${method.toUpperCase()} ${path.replace("/api/v1", "")}`,
    operation,
  ]),
);
const operations = Object.values(asyncApi.operations);
const commands = operations
  .filter(({ action }) => action === "receive")
  .map((operation) => [typeOf(operation.messages[0]), operation]);
const frames = operations
  .filter(({ action }) => action === "send")
  .flatMap(({ messages }) => messages.map((message) => [typeOf(message), message]));

function typeOf({ payload }) {
  const parts = payload.allOf ?? [payload];
  return parts.map((part) => part.properties?.type?.const).find(Boolean);
}

function bodyOf(part) {
  return part?.content?.["application/json"]?.schema ?? NO_BODY;
}

function record(properties) {
  return { type: "object", properties, required: Object.keys(properties) };
}

function table(entries, schemaOf) {
  return record(Object.fromEntries(entries.map(([name, entry]) => [name, schemaOf(entry)])));
}

/** The client comes with its server, so it need not be ready for what later releases add. */
function asOfToday(_key, node) {
  if (node?.["x-extensible-enum"]) return { enum: node["x-extensible-enum"] };
  return node?.oneOf ? { oneOf: node.oneOf.filter((choice) => !choice["x-future"]) } : node;
}

async function write(name, schema, { replacer, ...options }) {
  const tree = JSON.parse(JSON.stringify(schema, replacer));
  const source = await compile(tree, name, {
    additionalProperties: false,
    format: false,
    ...options,
  });
  await mkdir(new URL("generated", import.meta.url), { recursive: true });
  await writeFile(new URL(`generated/${name}.ts`, import.meta.url), source);
}

await write(
  "Sends",
  record({
    answers: table(routes, ({ responses }) => bodyOf(responses[200] ?? responses[201])),
    oks: table(commands, ({ reply }) => reply.messages.find((m) => typeOf(m) === "ok").payload),
    frames: table(frames, ({ payload }) => payload),
    error: asyncApi.channels.socket.messages.error.payload,
  }),
  { replacer: asOfToday },
);
await write(
  "Takes",
  record({
    bodies: table(routes, ({ requestBody }) => bodyOf(requestBody)),
    commands: table(commands, ({ messages }) => messages[0].payload),
  }),
  // The client's lists are arrays, whose lengths its types do not know.
  { ignoreMinAndMaxItems: true },
);
