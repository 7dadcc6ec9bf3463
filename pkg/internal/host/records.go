package host

import (
	"path/filepath"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/staging"
)

// maxRemembered bounds the lists of refusals and verdicts.
const maxRemembered = 16

// These records are unknown to release 86bce2b, which leaves them alone.

func (h *Host) marks() string   { return filepath.Join(h.Root.State(), "mark.json") }
func (h *Host) refused() string { return filepath.Join(h.Root.State(), "refused.json") }
func (h *Host) accused() string { return filepath.Join(h.Root.State(), "accused.json") }

// LeaseLock is held by the agent while a recovery on another node needs the member stopped.
func (h *Host) LeaseLock() string { return filepath.Join(h.Root.State(), "lease.lock") }

// A verdict is set aside with its data. Its words are in a file that release 86bce2b honours too.

func (h *Host) verdictCode() string  { return filepath.Join(h.Folder().Member(), "verdict.json") }
func (h *Host) verdictWords() string { return filepath.Join(h.Folder().Member(), "condemned.json") }

// verdict is absent only if both its files are.
func (h *Host) verdict() fact.Of[reason.Reason] {
	words, coded := files.Load[string](h.Disk, h.verdictWords()), files.Load[reason.Reason](h.Disk, h.verdictCode())
	switch {
	case words.Value == node.Corrupt.Message:
		return fact.Known(node.Corrupt)
	case words.Is == fact.Unknown:
		return fact.Of[reason.Reason]{Err: words.Err}
	case coded.Is != fact.Absent:
		return coded
	}
	return fact.Of[reason.Reason]{Value: reason.DataDamaged.Saying("%s", words.Value), Is: words.Is, Err: words.Err}
}

// merge adds to a list what it lacks, and drops the oldest.
func merge[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(slices.Clone(list), item)
		}
	}
	return list[max(0, len(list)-maxRemembered):]
}

// keep adds to a stored list.
func keep[T comparable](d files.Disk, path string, more []T) error {
	if len(more) == 0 {
		return nil
	}
	stored := files.Load[[]T](d, path)
	if stored.Opaque() {
		return stored.Err
	}
	return files.Store(d, path, merge(stored.Value, more))
}

// StageMark stages the mark of a cluster that the node is about to found.
func (h *Host) StageMark(set *staging.Set, r cluster.Restore) error {
	s := h.Load()
	if s.Marks.Opaque() {
		return s.Marks.Err
	}
	return set.Put(h.marks(), doc.Of[node.Marks]().Encode(s.Founding(r)), 0o600)
}
