//go:build lean

package exporter

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/exporter/internal/reader"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/lean"
)

func toCloudify(*dsl.Snapshot) (*output.Result, error)               { return nil, lean.ErrLeftOut }
func toTOSCA13(*dsl.Snapshot, reader.Reader) (*output.Result, error) { return nil, lean.ErrLeftOut }
func toTOSCA20(*dsl.Snapshot) (*output.Result, error)                { return nil, lean.ErrLeftOut }
func toServerless(*dsl.Snapshot) (*output.Result, error)             { return nil, lean.ErrLeftOut }
func toZip(*dsl.Snapshot) (*output.Result, error)                    { return nil, lean.ErrLeftOut }
func toCSAR(*dsl.Snapshot) (*output.Result, error)                   { return nil, lean.ErrLeftOut }
func toSVG(*dsl.Snapshot) (*output.Result, error)                    { return nil, lean.ErrLeftOut }
func toMermaid(*dsl.Snapshot) (*output.Result, error)                { return nil, lean.ErrLeftOut }
