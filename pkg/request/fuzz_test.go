package request

import (
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
)

func FuzzRead(f *testing.F) {
	f.Add(string(format.Encode(Request{Kind: Replace, Node: "a", Member: 1})), string(format.Encode(Answer{State: Working})))
	f.Add(string(format.Encode(Request{Kind: Backup, Keep: -1})), string(format.Encode(Answer{Defragmented: []cluster.ID{1}})))
	f.Add(`{"version": 9}`, "{garbage")
	v := cluster.View{Listed: true, Nodes: []cluster.Node{{Name: "a", UID: "a", Ready: true}}, Members: []cluster.Member{{ID: 1, Node: "a"}}}
	f.Fuzz(func(t *testing.T, request, answer string) {
		r, _, err := Read(map[string]string{Key: request, AnswerKey: answer})
		if err != nil {
			return
		}
		if again, _, err := Read(map[string]string{Key: string(format.Encode(r))}); err != nil || again != r {
			t.Fatalf("%+v came back as %+v, %v", r, again, err)
		}
		if preview, err := Judge(v, r); err == nil && len(preview.Steps) == 0 {
			t.Fatalf("%+v is accepted, and does nothing", r)
		}
	})
}
