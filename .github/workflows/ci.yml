name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  stage:
    strategy:
      fail-fast: false
      matrix:
        stage: [lint, test, sanitize, arm, download, tidy, pins]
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

  # Shared runners are too noisy to gate on times, so the times are shown and the counts decide.
  speed:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 20
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./kata bench --against "$BASE" --markdown >>"$GITHUB_STEP_SUMMARY"
      - run: ./kata bench --against "$BASE" --counts --fail-if-slower 5 --markdown | tee -a "$GITHUB_STEP_SUMMARY"
        shell: bash
