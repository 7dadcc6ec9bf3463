package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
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
	Track diagnose.Track
	Marks []mark
}

// Page renders one file that loads nothing and runs no script.
func Page(d diagnose.Diagnosis) ([]byte, error) {
	data := struct {
		diagnose.Diagnosis
		Headline   string
		Columns    []string
		Lanes      []lane
		Newest     []mark
		Start, End time.Time
	}{Diagnosis: d, Headline: headline(d), Columns: columns, End: d.Status.Taken}
	if len(d.Timeline) > 0 {
		last := d.Timeline[len(d.Timeline)-1].At
		data.Start = d.Timeline[slices.IndexFunc(d.Timeline, func(m diagnose.Moment) bool { return last.Sub(m.At) <= chartSpan })].At
		if last.After(data.End) {
			data.End = last
		}
	}
	span := max(data.End.Sub(data.Start), time.Second)
	for i, m := range slices.Backward(d.Timeline) {
		data.Newest = append(data.Newest, mark{m, i, 100 * m.At.Sub(data.Start).Seconds() / span.Seconds()})
	}
	for _, track := range diagnose.Tracks {
		marks := cluster.Filter(data.Newest, func(m mark) bool { return m.Track == track && m.Percent >= 0 })
		slices.Reverse(marks)
		data.Lanes = append(data.Lanes, lane{track, marks})
	}
	var out bytes.Buffer
	err := page.Execute(&out, data)
	return out.Bytes(), err
}
