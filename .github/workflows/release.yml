name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  notes:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Take the notes from the changelog, which like Cargo.toml must have this version
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -qxF "version = \"$version\"" Cargo.toml
          awk -v version="$version" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md > notes.md
          test -s notes.md
      - uses: actions/upload-artifact@v4
        with:
          name: notes
          path: notes.md

  binary:
    needs: [check, notes]
    strategy:
      matrix:
        include:
          # Built on Debian 12, whose glibc is the oldest that the binary must suit.
          - { runner: ubuntu-24.04, container: "rust:1.95-bookworm", platform: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm", platform: linux-aarch64 }
          - { runner: macos-15, container: "", platform: macos-aarch64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - run: target/release/tablekeep roll 3i+8
      - name: Pack it with its manual
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          name=tablekeep-$GITHUB_REF_NAME-$PLATFORM
          mkdir "$name"
          cp -R target/release/tablekeep deploy docs .env.example README.md CHANGELOG.md LICENSE-* "$name"
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: "*.tar.gz"

  image:
    needs: [check, notes]
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build it, try it and push it
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker build --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          docker run --rm "$image:latest" roll 3i+8
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker push --all-tags "$image"

  publish:
    needs: [binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md ./*.tar.gz SHA256SUMS
