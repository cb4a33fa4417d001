# A published release puts the site on GitHub Pages, and gets swdb.html and the .deb attached.
name: Publish

on:
  release:
    types: [published]
  workflow_dispatch: # The site alone.

permissions:
  contents: read

concurrency: publish

jobs:
  build:
    runs-on: ubuntu-24.04
    # The package depends on the libraries of the system that builds it.
    container: debian:12
    steps:
      - name: Install what the checkout and micromamba need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: make test-site
      - run: make package
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - name: Gather the downloads
        run: mkdir downloads && cp build/site/swdb.html build/*.deb downloads
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: downloads

  pages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  attach:
    needs: build
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" swdb.html ./*.deb --clobber
