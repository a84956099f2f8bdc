#!/bin/bash
set -euo pipefail

# An operation's inputs arrive as environment variables.
ctx logger info "Serving release ${release:?} from $(ctx instance id)"
ctx instance runtime-properties serving "$release"
