// Writes src/api/schema.d.ts from the server's OpenAPI document.
// Run it where `python` can import the server: `uv run npm --prefix web run types`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const document = JSON.parse(execFileSync("python", ["-m", "sequence_game.server.openapi"]));
const types = await openapiTS(document, { defaultNonNullable: false });
writeFileSync(
  new URL("../src/api/schema.d.ts", import.meta.url),
  COMMENT_HEADER + astToString(types),
);
