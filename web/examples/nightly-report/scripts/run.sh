#!/bin/bash
set -euo pipefail

echo "$NODE: $TASK $DATASET for $(date -u +%F)"
