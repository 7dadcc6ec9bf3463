package past

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestAnAnswerThatBreaksOff(t *testing.T) {
	const cut = 0
	for name, tc := range map[string]struct {
		answers [][]int64
		want    []int64
		err     error
	}{
		"it goes on":         {[][]int64{{1, 2, cut}, {cut}, {1, cut}, {1, 2, 3}}, []int64{1, 2, 3}, nil},
		"it begins anew":     {[][]int64{{1, 2, cut}, {9, 2, 3}}, []int64{1, 2}, errMovedOn},
		"it has shrunk":      {[][]int64{{1, 2, cut}, {1}}, []int64{1, 2}, errMovedOn},
		"it keeps on ending": {slices.Repeat([][]int64{{1, cut}}, resumeTries), []int64{1}, errBrokeOff},
	} {
		source := func(_ context.Context, _ Query, emit func(Version) error) error {
			answer := tc.answers[0]
			tc.answers = tc.answers[1:]
			for _, revision := range answer {
				if revision == cut {
					return errBrokeOff
				} else if err := emit(Version{Revision: revision}); err != nil {
					return err
				}
			}
			return nil
		}
		var got []int64
		err := Resuming(source, 0)(t.Context(), Query{}, func(v Version) error { got = append(got, v.Revision); return nil })
		if !slices.Equal(got, tc.want) || !errors.Is(err, tc.err) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
