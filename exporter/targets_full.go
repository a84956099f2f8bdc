//go:build !lean

package exporter

import (
	"github.com/toscanvas/toscanvas/exporter/archive"
	"github.com/toscanvas/toscanvas/exporter/internal/convert"
	"github.com/toscanvas/toscanvas/exporter/picture"
	"github.com/toscanvas/toscanvas/exporter/serverless"
)

// The exports that the page's lean engine leaves out.
var (
	toCloudify, toTOSCA13, toTOSCA20 = convert.Cloudify, convert.TOSCA13, convert.TOSCA20
	toServerless, toZip, toCSAR      = serverless.Export, archive.Zip, archive.CSAR
	toSVG, toMermaid                 = picture.SVG, picture.Mermaid
)
