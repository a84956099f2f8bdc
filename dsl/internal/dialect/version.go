package dialect

import (
	"math/bits"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Version is a set of dialect versions, most often of one.
type Version uint16

// The versions, oldest first within a family. Alien's differ only in habit, so they are one.
const (
	Cloudify10 Version = 1 << iota
	Cloudify11
	Cloudify12
	Cloudify13
	Cloudify14
	Cloudify15
	TOSCA10
	TOSCA11
	TOSCA12
	TOSCA13
	TOSCA20
	DCAE
	Alien
	// Unfurl marks what Unfurl adds to TOSCA 1.3. The version of its files is both.
	Unfurl

	AnyCloudify = Cloudify10 | Cloudify11 | Cloudify12 | Cloudify13 | Cloudify14 | Cloudify15
	// TOSCA1x is the 1.x grammar in all its forms.
	TOSCA1x    = TOSCA10 | TOSCA11 | TOSCA12 | TOSCA13 | DCAE | Alien
	AnyTOSCA   = TOSCA1x | TOSCA20
	AnyVersion = AnyCloudify | AnyTOSCA
)

// VersionKey is the top-level key that states a file's version.
const VersionKey = "tosca_definitions_version"

// The first spelling of each version is the one that messages use.
var spellings = []struct {
	name    string
	version Version
}{
	{"cloudify_dsl_1_5", Cloudify15}, {"cloudify_dsl_1_4", Cloudify14}, {"cloudify_dsl_1_3", Cloudify13},
	{"cloudify_dsl_1_2", Cloudify12}, {"cloudify_dsl_1_1", Cloudify11}, {"cloudify_dsl_1_0", Cloudify10},
	{"tosca_simple_yaml_1_3", TOSCA13}, {"tosca_simple_yaml_1_2", TOSCA12},
	{"tosca_simple_yaml_1_1", TOSCA11}, {"tosca_simple_yaml_1_0", TOSCA10},
	{"tosca_2_0", TOSCA20}, {"tosca_simple_yaml_1_0_0", DCAE},
	{"alien_dsl_3_0_0", Alien}, {"alien_dsl_2_0_0", Alien}, {"alien_dsl_1_4_0", Alien},
	{"alien_dsl_1_3_0", Alien}, {"alien_dsl_1_2_0", Alien}, {"alien_dsl_1_1_0", Alien},
}

// extensions are the names that tools have given to their own forms of a version.
var extensions = map[string]struct {
	version Version
	vendor  quirk.Tool
}{
	// Yorc reads the form of TOSCA 1.0 that Alien4Cloud writes.
	"yorc_tosca_simple_yaml_1_0":         {Alien, quirk.Yorc},
	"tosca_simple_unfurl_1_0_0":          {TOSCA13 | Unfurl, quirk.Unfurl},
	"tosca_simple_profile_for_nfv_1_0_0": {TOSCA10, quirk.TOSCAParser},
	// A draft of 1.0, which early releases of Alien4Cloud followed.
	"tosca_simple_yaml_1_0_0_wd03": {Alien, 0},
}

// VendorOf returns the tool whose own version a value of [VersionKey] names, or 0.
func VendorOf(name string) quirk.Tool { return extensions[name].vendor }

// ParseVersion returns the version that a value of [VersionKey] names, or 0.
func ParseVersion(name string) Version {
	if minor, isURL := strings.CutPrefix(name, "http://docs.oasis-open.org/tosca/ns/simple/yaml/1."); isURL && len(minor) == 1 {
		name = "tosca_simple_yaml_1_" + minor
	}
	for _, s := range spellings {
		if s.name == name {
			return s.version
		}
	}
	return extensions[name].version
}

// Since returns v and the later versions of its family.
func Since(v Version) Version {
	family := AnyCloudify
	if !v.In(family) {
		family = TOSCA10 | TOSCA11 | TOSCA12 | TOSCA13 | TOSCA20
	}
	return family &^ (v - 1)
}

// In reports whether v is one of the versions in set.
func (v Version) In(set Version) bool { return v&set != 0 }

// Oldest returns the first version of a set.
func (v Version) Oldest() Version { return 1 << bits.TrailingZeros16(uint16(v)) }

// Names returns every spelling of the versions in the set, newest first.
func (v Version) Names() []string {
	var names []string
	for _, s := range spellings {
		if s.version.In(v) {
			names = append(names, s.name)
		}
	}
	return names
}

// String returns the value of [VersionKey] for one version.
func (v Version) String() string {
	if names := v.Names(); len(names) > 0 {
		return names[0]
	}
	return ""
}

// Family returns the family of one version.
func (v Version) Family() model.Family {
	switch {
	case v.In(AnyCloudify):
		return model.Cloudify
	case v == DCAE:
		return model.DCAE
	case v == Alien:
		return model.Alien
	default:
		return model.TOSCA
	}
}
