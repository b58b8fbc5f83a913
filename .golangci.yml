version: "2"
run:
  build-tags: [prerelease, seeded]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      locale: ""
  exclusions:
    presets: [std-error-handling]
    paths: [clients/web/node_modules]
formatters:
  enable: [gofmt]
