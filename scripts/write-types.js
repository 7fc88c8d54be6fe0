// Reads the OpenAPI description on standard input, and prints the browser's types.

import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

// The browser names the shapes but not the routes, so those are left out.
const description = { ...JSON.parse(await text(process.stdin)), paths: {} };
const types = await openapiTS(description, { rootTypes: true, rootTypesNoSchemaPrefix: true });

console.log(`// Generated from the OpenAPI description by \`make types\`. Do not edit.

/** A rank from A23456789TJQK and a suit from CDHS, as in "TH". */
export type Card = string;

${astToString(types).trim()}`);
