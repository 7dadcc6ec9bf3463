package space

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

const (
	// maxPrefixes bounds the memory of a count.
	maxPrefixes = 10_000
	// prefixDepth reaches the namespace of a built-in resource, and the name of a custom one.
	prefixDepth   = 3
	shownPrefixes = 5
)

// Usage is the size of the live data, by key prefix.
type Usage struct {
	Total    int64
	prefixes map[string]int64
}

// Count reads every key of a member.
func Count(ctx context.Context, via etcdclient.Via) (u Usage, err error) {
	err = via.Walk(ctx, u.add)
	return u, err
}

func (u *Usage) add(key []byte, size int) {
	if u.prefixes == nil {
		u.prefixes = map[string]int64{}
	}
	end := 0
	for range prefixDepth + 1 {
		end += bytes.IndexByte(key[end:], '/') + 1
	}
	prefix := string(key[:end])
	if _, known := u.prefixes[prefix]; !known && len(u.prefixes) >= maxPrefixes {
		prefix = ""
	}
	u.prefixes[prefix] += int64(size)
	u.Total += int64(size)
}

// String names the largest prefixes.
func (u Usage) String() string {
	largest := slices.SortedFunc(maps.Keys(u.prefixes), func(a, b string) int {
		return cmp.Or(cmp.Compare(u.prefixes[b], u.prefixes[a]), cmp.Compare(a, b))
	})
	var parts []string
	for _, prefix := range largest[:min(len(largest), shownPrefixes)] {
		parts = append(parts, fmt.Sprintf("%s under %.200q", cluster.Bytes(u.prefixes[prefix]), prefix))
	}
	return fmt.Sprintf("%s of live data: %s", cluster.Bytes(u.Total), strings.Join(parts, ", "))
}
