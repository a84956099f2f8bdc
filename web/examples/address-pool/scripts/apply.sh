#!/bin/bash
set -euo pipefail

address=$(ctx instance runtime-properties reservation)
mtu=$(ctx instance runtime-properties params.mtu)
ctx logger info "Gateway $(ctx instance id) has the address $address and an MTU of $mtu"
