// Package version holds the version of this build.
package version

// Version is set by the Makefile.
var Version = "unreleased"
