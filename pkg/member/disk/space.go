package disk

import (
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/files"
)

// Free is the space left for a folder, which need not exist yet.
func Free(dir string) (int64, error) { return files.OS.Free(dir) }

// Room returns an error unless a folder can take so many bytes.
func Room(dir string, need int64) error {
	free, err := Free(dir)
	if err == nil && free < need {
		err = fmt.Errorf("%s has %s free and needs %s; free some space there", dir, cluster.Bytes(free), cluster.Bytes(need))
	}
	return err
}
