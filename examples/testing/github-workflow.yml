# For a student's repository: save this as .github/workflows/mips.yml, and set the repository
# variable MILLIPEDES_PACKAGE to where the course keeps millipedes (a git URL or a tarball's URL).
name: MIPS
on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install millipedes
        run: npm install -g "${MILLIPEDES_PACKAGE:?Set the repository variable MILLIPEDES_PACKAGE}"
        env:
          MILLIPEDES_PACKAGE: ${{ vars.MILLIPEDES_PACKAGE }}
      - name: Play for ten seconds
        run: mips run . --frames 600 --keys "2-4:b 30-90:left 100-400:right+b" --gif game.gif --scale 4
      - name: Check the calling conventions
        run: mips check .
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: game
          path: game.gif
