// Builds dist/, which the server embeds. The same sources always give the same bytes.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Metafile } from "esbuild";

const BROWSER_FLOOR = ["chrome87", "safari14.1", "firefox85"];
const ENTRY = "src/main.tsx";
const LICENCES = {
  Vazirmatn: "vazirmatn/OFL.txt",
  Preact: "preact/LICENSE",
  "noble-hashes": "@noble/hashes/LICENSE",
  uqr: "uqr/LICENSE",
};

const address = (output: string) => output.replace(/^dist/, "");

function staticImports(outputs: Metafile["outputs"], from: string, found = new Set<string>()): Set<string> {
  for (const { path, kind } of outputs[from]?.imports ?? []) {
    if (kind === "import-statement" && !found.has(path)) staticImports(outputs, path, found.add(path));
  }
  return found;
}

const { metafile, outputFiles } = await build({
  entryPoints: [ENTRY],
  outdir: "dist/assets",
  entryNames: "app-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "file" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  target: BROWSER_FLOOR,
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "warning",
});

const [script, entry] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === ENTRY) ?? [];
const style = entry?.cssBundle;
if (!script || !style) throw new Error(`${ENTRY} gave no script or no style sheet`);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
cpSync("public", "dist", { recursive: true });
for (const file of outputFiles) {
  // The entry's style sheet already holds the styles of the lazy chunks.
  const repeated = file.path.endsWith(".css") && !/app-\w+\.css$/.test(file.path);
  if (!repeated) writeFileSync(file.path, file.contents);
}

const tags = [
  `<link rel="stylesheet" href="${address(style)}">`,
  `<script type="module" src="${address(script)}"></script>`,
  ...[...staticImports(metafile.outputs, script)].map((path) => `<link rel="modulepreload" href="${address(path)}">`),
];
writeFileSync("dist/index.html", readFileSync("public/index.html", "utf8").replace("<!-- bundle -->", tags.join("\n")));

const notices = Object.entries(LICENCES).map(
  ([name, path]) => `${name}\n\n${readFileSync(`node_modules/${path}`, "utf8").replace(/\r/g, "")}`,
);
writeFileSync("dist/licences.txt", notices.join("\n\n"));
