// Package mend keeps a spare of each small file that a member needs to start, and
// writes the file again when it is found cut. The courier links it, so it stays light.
package mend

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

var errLost = errors.New("it is damaged, and has no spare")

// Files mends the node's own files and those of a revision, if that has a folder. A cut quorate-member
// is replaced by program, if one is given. It returns the paths that it wrote again, also beside an
// error: no file's trouble holds back another. Several programs may call it at once.
func Files(root disk.Root, revision cluster.Revision, program string) (mended []string, err error) {
	files, err := revisionFiles(root, revision)
	note := func(path string, done bool, failure error) {
		if done {
			mended = append(mended, path)
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("mending %s: %w", path, failure))
		}
	}
	outdated := map[file]content{}
	// The delivered bundles go first, since they stand in for a revision's.
	for _, f := range append(nodeFiles(root), files...) {
		next, live, spare, failure := f.examine()
		note(f.path, false, failure)
		switch next {
		case restore:
			done, failure := f.restore(live, spare)
			note(f.path, done, failure)
			if done && f.standIn != "" {
				outdated[f] = spare
			}
		case refresh:
			outdated[f] = live
		case drop:
			note(f.path, false, disk.Remove(f.spare))
		case lost:
			note(f.path, false, errLost)
		case leave:
		}
	}
	if program != "" {
		done, failure := restoreProgram(root, revision, program)
		note(root.Binary(revision), done, failure)
	}
	// Last, so that spares do not take the room that a repair needs.
	for f, live := range outdated {
		note(f.path, false, f.refresh(live))
	}
	return mended, err
}

// examine reads and judges a file. Where there is no spare to restore it from, it gives the stand-in as one.
func (f file) examine() (next step, live, spare content, err error) {
	live, liveErr := read(f.path)
	spare, spareErr := read(f.spare)
	next = f.judge(live, spare)
	gone := next == lost || live.is == absent && spare.is == absent
	if !gone || f.standIn == "" {
		return next, live, spare, errors.Join(liveErr, spareErr)
	}
	standIn, err := read(f.standIn)
	if standIn.is == present && f.whole(standIn.text) {
		return restore, live, standIn, err
	}
	return next, live, spare, err
}

var errOvertaken = errors.New("written by another meanwhile")

// restore writes a file from its spare, unless it no longer is as it was seen.
func (f file) restore(seen, spare content) (bool, error) {
	if f.lock != "" {
		lock, err := f.lock.Try()
		if err != nil {
			return false, err
		}
		defer func() { _ = lock.Close() }()
	}
	err := f.write(f.path, bytes.NewReader(spare.text), spare.mode, func() error {
		now, err := read(f.path)
		if err == nil && (now.is != seen.is || !bytes.Equal(now.text, seen.text)) {
			return errOvertaken
		}
		return err
	})
	if errors.Is(err, errOvertaken) {
		return false, nil
	}
	return err == nil, err
}

func (f file) refresh(live content) error {
	if spare, _ := read(f.spare); spare.is == present && bytes.Equal(spare.text, live.text) {
		return nil
	}
	if err := f.write(f.spare, bytes.NewReader(live.text), live.mode&0o700, nil); err != nil {
		// No spare is better than one that would undo an edit.
		return errors.Join(fmt.Errorf("keeping a spare: %w", err), disk.Remove(f.spare))
	}
	return nil
}
