package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
)

//go:embed page.html
var pageText string

var page = template.Must(template.New("page").Funcs(template.FuncMap{"clock": cluster.Clock, "cells": cells}).Parse(pageText))

// chartSpan keeps a year-old restart from squeezing the last hour into a dot.
const chartSpan = 24 * time.Hour

type mark struct {
	diagnose.Moment
	Index   int
	Percent float64
}

type lane struct {
	Name  string
	Marks []mark
}

// lanes has one for each member, also for one that has left, and a last one for the cluster.
func lanes(members []diagnose.MemberStatus, newest []mark) (all []lane) {
	marks := map[string][]mark{}
	for _, m := range members {
		marks[m.Name] = nil
	}
	for _, m := range slices.Backward(newest) {
		if m.Percent >= 0 {
			marks[m.Member] = append(marks[m.Member], m)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(marks)) {
		if name != "" {
			all = append(all, lane{name, marks[name]})
		}
	}
	return append(all, lane{"Whole cluster", marks[""]})
}

func when(d diagnose.Diagnosis) string {
	if at := slices.IndexFunc(d.Timeline, func(m diagnose.Moment) bool { return m.Onset }); at >= 0 {
		first := d.Timeline[at]
		if first.Member == "" || !strings.HasPrefix(first.Text, first.Member) {
			first.Text = strings.ToLower(first.Text[:1]) + first.Text[1:]
		}
		return "The first sign came at " + cluster.Clock(first.At) + ", when " + first.Text
	}
	switch {
	case d.Status.Taken.IsZero():
		return "Nothing says when this was collected"
	case d.Outcome == diagnose.NeedsAction:
		return "It was so at " + cluster.Clock(d.Status.Taken) + ", and nothing says since when"
	}
	return "That is as of " + cluster.Clock(d.Status.Taken)
}

// advice is the whole fix, since its first sentence alone may leave out the check to make first.
func advice(d diagnose.Diagnosis) string {
	switch d.Outcome {
	case diagnose.Fine:
		return "There is nothing to do."
	case diagnose.Inconclusive:
		return "Run `oc etcd diagnose` on the cluster as its administrator, or on a whole must-gather."
	}
	return d.Findings[0].Fix
}

// Page renders one file that loads nothing and runs no script.
func Page(d diagnose.Diagnosis) ([]byte, error) {
	data := struct {
		diagnose.Diagnosis
		Headline   string
		When, Do   string
		Columns    []string
		Lanes      []lane
		Newest     []mark
		Start, End time.Time
	}{Diagnosis: d, Headline: headline(d), Columns: columns, End: d.Status.Taken}
	data.When, data.Do = when(d), advice(d)
	if len(d.Timeline) > 0 {
		last := d.Timeline[len(d.Timeline)-1].At
		data.Start = d.Timeline[slices.IndexFunc(d.Timeline, func(m diagnose.Moment) bool { return m.Onset || last.Sub(m.At) <= chartSpan })].At
		if last.After(data.End) {
			data.End = last
		}
	}
	span := max(data.End.Sub(data.Start), time.Second)
	for i, m := range slices.Backward(d.Timeline) {
		data.Newest = append(data.Newest, mark{m, i, 100 * m.At.Sub(data.Start).Seconds() / span.Seconds()})
	}
	data.Lanes = lanes(d.Status.Members, data.Newest)
	var out bytes.Buffer
	err := page.Execute(&out, data)
	return out.Bytes(), err
}
