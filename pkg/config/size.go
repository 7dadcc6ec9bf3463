package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var sizePattern = regexp.MustCompile(`^(\d{1,6})\s*([mg])(i?b?)$`)

// ParseSize reads a size such as 12Gi, 12GiB or 500m. As for the CR's quota, units are binary.
func ParseSize(text string) (int64, error) {
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return 0, fmt.Errorf("%.40q is not a size such as 12Gi or 500Mi", text)
	}
	n, err := strconv.ParseInt(match[1], 10, 64)
	if match[2] == "g" {
		n <<= 10
	}
	return n << 20, err
}
