# On a tag such as v0.2.0: puts the site on GitHub Pages, and attaches the archives, the Python wheels
# and their source archive to the release.
#
# In the repository's settings, Pages must have "GitHub Actions" for its source, and the environment
# github-pages must allow the tags v*.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask site
      - run: tar -czf "wordwright-${GITHUB_REF_NAME#v}-site.tar.gz" -C target site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - uses: actions/upload-artifact@v4
        with:
          name: archive-site
          path: wordwright-*-site.tar.gz
          if-no-files-found: error

  binary:
    strategy:
      matrix:
        # The oldest Linux on offer, so that the binary runs with older C libraries too.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  wheel:
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: '3.10'
      - run: rustup update stable && python python/tools/licences.py LICENSE-CRATES
      # On Linux this builds in a manylinux container. One wheel serves Python 3.10 and all later ones.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
          rust-toolchain: stable
      - name: The wheel is under 100 MB, has its crates' licences, works, and is the tag's version
        run: |
          test "$(cat dist/*.whl | wc -c)" -lt 100000000
          python -m zipfile --list dist/*.whl | grep licenses/LICENSE-CRATES
          pip install dist/*.whl
          python -c 'import wordwright; assert wordwright.wheel.solve("W_EE_ OF FO___NE").solutions'
          test "$(wordwright --version)" = "wordwright ${GITHUB_REF_NAME#v}"
      - if: matrix.os == 'ubuntu-22.04'
        run: rm LICENSE-CRATES && pipx run maturin sdist --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-wheel-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  pages:
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [site, binary, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" ./*.tar.gz ./*.whl --clobber
