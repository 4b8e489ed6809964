name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  archives:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - id: pages
        uses: actions/configure-pages@v6
      - run: .ci/release "$GITHUB_REF_NAME" "$SITE/"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      # Last, since it cannot be repeated: a job that fails earlier can be run again.
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/wishdir-* dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    # The environment refuses tags until it has a rule for them: see docs/dev/releasing.md.
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
