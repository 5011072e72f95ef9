// usage: node generate.mjs PACKAGE_FOLDER REQUEST_AS_JSON
// Prints the CPU seconds that one warm call of generate takes.
import { argv, cpuUsage } from "node:process";

const [folder, requestText] = /** @type {[string, string]} */ (argv.slice(2));
const { load } = await import(`${folder}/lvlkit.js`);
const lvl = await load();
const request = JSON.parse(requestText);

// The first call also pays for the engine's optimising compiler.
lvl.generate(request);
const before = cpuUsage();
lvl.generate(request);
const spent = cpuUsage(before);
console.log((spent.user + spent.system) / 1e6);
