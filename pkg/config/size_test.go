package config

import "testing"

func TestParseSize(t *testing.T) {
	for text, want := range map[string]int64{"12Gi": 12 << 30, " 12 GiB\r\n": 12 << 30, "12g": 12 << 30, "500MI": 500 << 20, "12": 0, "-1Gi": 0, "1.5Gi": 0, "99999999999Gi": 0, "": 0} {
		if got, err := ParseSize(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
}
