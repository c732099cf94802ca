#!/usr/bin/env node
import { register } from "tsx/esm/api";

// The user's working folder may have a tsconfig.json of its own.
register({ tsconfig: false });
await import("./main.js");
