#!/bin/bash
set -euo pipefail

# The orchestrator sets NODE and INSTANCE for every script.
echo "Preparing the web server $NODE as $INSTANCE"
