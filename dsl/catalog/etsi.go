package catalog

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/model"
)

const etsiPrefix = "etsi-nfv-"

var etsiEditions = []string{"2.5.1", "2.6.1", "2.7.1", "2.8.1", "3.3.1", "3.5.1", "3.6.1", "3.7.1", "4.2.1", "4.3.1", "4.4.1"}

// etsiTypes returns the four files of ETSI GS NFV-SOL 001, in their newest edition.
func etsiTypes() []Catalog {
	return []Catalog{
		etsiPart("common", "ETSI NFV common types", "The connection points, addresses and link settings that all ETSI NFV descriptors share."),
		etsiPart("vnfd", "ETSI NFV VNFD", "The machines, containers, storage, networks and scaling of a virtualised network function."),
		etsiPart("nsd", "ETSI NFV NSD", "Network services, with their links, access points and forwarding graphs."),
		etsiPart("pnfd", "ETSI NFV PNFD", "Physical network functions and their ports."),
	}
}

func etsiPart(part, title, summary string) Catalog {
	file := "etsi_nfv_sol001_" + part + "_types.yaml"
	return Catalog{
		Name: etsiPrefix + part, Title: title, Summary: summary, Family: model.TOSCA, Dialect: "tosca_simple_yaml_1_3",
		File: file, Import: file, OnDemand: true, version: etsiEditions[len(etsiEditions)-1],
	}
}

var (
	etsiFileName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^etsi_nfv_sol001_(common|vnfd|nsd|pnfd)(_\d_\d+_\d)?_types\.ya?ml$`)
	})
	editionName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[/_]v?(\d[._]\d+[._]\d)[/_]`) })
)

// LookupETSI returns the catalog that stands for one of ETSI's files of SOL 001 types, given
// that file's path or URL. The edition is the one that this names, built in or not, or else "".
func LookupETSI(target string) (c Catalog, edition string, ok bool) {
	target, _, _ = strings.Cut(target, "?")
	name := etsiFileName().FindStringSubmatch(path.Base(target))
	if name == nil {
		return c, "", false
	}
	for _, named := range editionName().FindAllStringSubmatch("/"+target, -1) {
		edition = strings.ReplaceAll(named[1], "_", ".")
	}
	c, ok = find(etsiTypes(), func(c Catalog) bool { return c.Name == etsiPrefix+name[1] })
	return c, edition, ok
}

func (c Catalog) isETSI() bool { return strings.HasPrefix(c.Name, etsiPrefix) }

// Editions returns the editions that the catalog has, the oldest first. Only ETSI's catalogs have any.
func (c Catalog) Editions() []string {
	if !c.isETSI() {
		return nil
	}
	return slices.Clone(etsiEditions)
}

// InEdition returns the catalog with the text of one of its [Catalog.Editions].
func (c Catalog) InEdition(edition string) Catalog {
	c.version = edition
	return c
}
