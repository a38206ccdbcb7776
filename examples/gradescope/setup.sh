#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail

# Ubuntu's own Node is too old, but its npm can fetch a newer one.
apt-get update
apt-get install -y npm
npm install --prefix /opt/node node@20
ln -sf /opt/node/node_modules/node/bin/node /usr/local/bin/node

# The package holds the built command, and needs nothing else.
mkdir -p /opt/millipedes
tar -xzf /autograder/source/millipedes-*.tgz -C /opt/millipedes --strip-components 1
ln -sf /opt/millipedes/dist/mips.js /usr/local/bin/mips
mips --version
