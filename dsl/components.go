package dsl

import (
	"context"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/component"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// checkComponents adds what the blueprints of a snapshot's Cloudify components say of it.
func (s *Snapshot) checkComponents(ctx context.Context) error {
	found := component.Check(s.forComponents(), &s.workspace.archives, func(p project.Project) (component.Blueprint, error) {
		inner, err := s.workspace.read(ctx, p, s.analysis.Library, s.analysis.For)
		if err != nil {
			return component.Blueprint{}, err
		}
		for _, file := range inner.CatalogFiles {
			if !slices.Contains(s.CatalogFiles, file) {
				s.CatalogFiles = append(s.CatalogFiles, file)
			}
		}
		return inner.forComponents(), nil
	})
	if s.ComponentFiles = found.Checked; len(found.Warnings) > 0 {
		s.Diagnostics = diag.Sorted(slices.Concat(s.Diagnostics, found.Warnings))
	}
	return ctx.Err()
}

func (s *Snapshot) forComponents() component.Blueprint {
	return component.Blueprint{Blueprint: s.Blueprint, Project: s.Project, Diagnostics: s.Diagnostics, LacksNames: s.analysis.LacksNames}
}
