package store

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"
)

// Address is s3://bucket/prefix?endpoint=URL&region=NAME, or file:///path.
type Address struct{ bucket, path, endpoint, region string }

const forms = "give s3://bucket/prefix?endpoint=https://host, or file:///path"

// ParseAddress never quotes its input, which may hold a password.
func ParseAddress(text string) (Address, error) {
	a, err := parseAddress(text)
	if err != nil {
		return Address{}, err
	}
	// The settings and the kit hold it as String writes it, and must be read again.
	if again, err := parseAddress(a.String()); err != nil || again != a {
		return Address{}, errors.New("the store's address is too long once it is escaped, or its endpoint is no plain host and port")
	}
	return a, nil
}

func parseAddress(text string) (a Address, err error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || len(text) > 1024 {
		return a, errors.New("the store's address is no URL of up to 1,024 characters; " + forms)
	}
	query, err := url.ParseQuery(u.RawQuery)
	switch {
	case u.User != nil:
		return a, errors.New("the store's address holds credentials; give them in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	case err != nil || u.Fragment != "":
		return a, errors.New("the store's address has a # or ; or a stray %; write those as %23, %3B and %25")
	case u.Scheme == "file" && u.Host == "" && len(query) == 0 && path.IsAbs(u.Path) && path.Clean(u.Path) != "/":
		return Address{path: path.Clean(u.Path)}, nil
	case u.Scheme != "s3" || u.Host == "":
		return a, errors.New("that is no address of a store; " + forms)
	}
	a = Address{bucket: u.Host, path: strings.TrimPrefix(path.Clean("/"+u.Path), "/")}
	for name, values := range query {
		switch value := values[len(values)-1]; strings.ToLower(name) {
		case "endpoint":
			if a.endpoint, err = parseEndpoint(value); err != nil {
				return Address{}, err
			}
		case "region":
			a.region = strings.ToLower(value)
		default:
			return Address{}, fmt.Errorf("the store's address has the option %.40q; there are only endpoint and region", name)
		}
	}
	return a, nil
}

func parseEndpoint(text string) (string, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" || strings.Trim(u.Path, "/") != "" {
		return "", errors.New("the endpoint must be like https://host:port, with no path or credentials")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host), nil
}

// Folder is the path of a mounted folder, and empty for a bucket.
func (a Address) Folder() string {
	if a.bucket != "" {
		return ""
	}
	return a.path
}

func (a Address) String() string {
	if a == (Address{}) {
		return ""
	} else if a.bucket == "" {
		return (&url.URL{Scheme: "file", Path: a.path}).String()
	}
	var options []string
	if a.endpoint != "" {
		options = append(options, "endpoint="+a.endpoint)
	}
	if a.region != "" {
		options = append(options, "region="+url.QueryEscape(a.region))
	}
	return (&url.URL{Scheme: "s3", Host: a.bucket, Path: a.path, RawQuery: strings.Join(options, "&")}).String()
}

// MarshalText is for the settings and the kit.
func (a Address) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (a *Address) UnmarshalText(text []byte) (err error) {
	*a = Address{}
	if len(text) > 0 {
		*a, err = ParseAddress(string(text))
	}
	return err
}
