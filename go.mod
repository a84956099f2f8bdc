module github.com/toscanvas/toscanvas

go 1.26.0

ignore node_modules

require (
	github.com/dlclark/regexp2 v1.12.0
	github.com/goccy/go-yaml v1.19.2
)
