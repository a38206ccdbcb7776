#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail

# Ubuntu's own Node is too old, so take the build of Node's makers.
node=v20.20.2
apt-get update
apt-get install -y ca-certificates curl
curl -fsSL "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.gz" |
  tar -xz -C /usr/local --strip-components 1

# The package holds the built command, and needs nothing else.
mkdir -p /opt/millipedes
tar -xzf /autograder/source/millipedes-*.tgz -C /opt/millipedes --strip-components 1
ln -sf /opt/millipedes/dist/mips.js /usr/local/bin/mips
mips --version
