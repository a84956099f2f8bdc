package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/internal/composer/palette"
)

// addOnDemandCatalogs adds the catalogs that the engine does not embed, and the index by which the palette searches them.
// A catalog and its guide share one asset, so that they take one request and never arrive apart.
func (b *bundler) addOnDemandCatalogs() error {
	assetOfFile := map[string]string{}
	for _, c := range slices.Concat(catalog.Builtin(), catalog.Implied()) {
		if !c.OnDemand {
			continue
		}
		texts := c.Files()
		data, err := json.Marshal(texts)
		if err != nil {
			return err
		}
		asset := b.site.addHashed(c.Name+".json", data)
		for file := range texts {
			assetOfFile[file] = path.Base(asset)
		}
	}
	index, err := palette.Index()
	if err != nil {
		return fmt.Errorf("indexing the catalogs: %w", err)
	}
	indexJSON, indexErr := json.Marshal(index)
	assetsJSON, assetsErr := json.Marshal(assetOfFile)
	b.define("TYPE_INDEX_FILE", b.site.addHashed("types.json", indexJSON))
	b.defines["CATALOG_FILES"] = string(assetsJSON)
	return errors.Join(indexErr, assetsErr)
}
