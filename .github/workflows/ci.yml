name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  stage:
    strategy:
      fail-fast: false
      matrix:
        stage: [lint, test, sanitize, sanitize-tools, arm, download, clang-14, tidy, pins]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 20
    steps:
      # Without git, the checkout would be a plain download with no history.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: bash .ci/run ${{ matrix.stage }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && matrix.stage == 'test' }}
        with:
          name: junit
          path: build/junit.xml

  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: ./kata test

  # A pull request is checked out as a merge commit, whose first parent is its base.
  speed:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - run: sudo apt-get update && sudo apt-get install -y valgrind libhwy-dev libbenchmark-dev libcli11-dev libfmt-dev libgtest-dev librapidcheck-dev
      - run: |
          ./kata bench --against HEAD^1 --counts --fail-if-slower 5 --markdown | tee -a "$GITHUB_STEP_SUMMARY"
          ./kata bench --against HEAD^1 --fail-if-slower 10 --markdown | tee -a "$GITHUB_STEP_SUMMARY"
        shell: bash # with it, a failure gets through the pipe
