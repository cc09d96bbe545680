// The client's layers. Tests may reach across them.

const LAYERS = ["app", "features", "domain", "ui", "platform"];

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, below) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(0, below + 1).join("|")})/` },
    })),
    {
      name: "a-feature-takes-only-what-another-has-in-public",
      severity: "error",
      from: { path: "^src/features/([^/]+)/" },
      to: { path: "^src/features/", pathNot: ["^src/features/$1/", "^src/features/[^/]+/public/"] },
    },
  ],
  options: { includeOnly: "^src/", exclude: "\\.test\\.ts$", tsPreCompilationDeps: true },
};
