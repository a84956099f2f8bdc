#!/bin/bash
set -euo pipefail

# Put the real dump command here; an operation's inputs are environment variables.
echo "Backing up the database $DB_NAME"
