#!/bin/sh
ctx logger info "the shop answers"
