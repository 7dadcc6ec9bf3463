package past

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"

	"google.golang.org/protobuf/encoding/protowire"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	// ProtobufMark is how a value that is not JSON begins.
	ProtobufMark = "k8s\x00"
	// metaField is the same in every kind's message.
	metaField = 1
)

var errNoObject = errors.New("it is no API object")

// Object is a stored object. Only its metadata is decoded, so it needs no Go type, and loses no field that ours lack.
type Object struct {
	runtime.TypeMeta
	metav1.ObjectMeta
	// The rest is in Message, as protobuf, or else in Fields.
	Message []byte
	Fields  map[string]json.RawMessage
}

// Parse reads a value that is not encrypted. Its errors never quote it.
func Parse(value []byte) (o Object, err error) {
	wrapped, isProtobuf := bytes.CutPrefix(value, []byte(ProtobufMark))
	if isProtobuf {
		return parseProtobuf(wrapped)
	}
	if json.Unmarshal(value, &o.Fields) != nil {
		return Object{}, errNoObject
	}
	if errors.Join(
		json.Unmarshal(o.Fields["metadata"], &o.ObjectMeta),
		json.Unmarshal(o.Fields["apiVersion"], &o.APIVersion),
		json.Unmarshal(o.Fields["kind"], &o.Kind),
	) != nil {
		return Object{}, errNoObject
	}
	delete(o.Fields, "metadata")
	return o, nil
}

func parseProtobuf(wrapped []byte) (o Object, err error) {
	var unknown runtime.Unknown
	if unknown.Unmarshal(wrapped) != nil {
		return Object{}, errNoObject
	}
	o.TypeMeta = unknown.TypeMeta
	for rest := unknown.Raw; len(rest) > 0; {
		number, _, n := protowire.ConsumeField(rest)
		if n < 0 {
			return Object{}, errNoObject
		}
		if number != metaField {
			o.Message = append(o.Message, rest[:n]...)
		} else if meta, _ := protowire.ConsumeBytes(rest[protowire.SizeTag(metaField):]); o.ObjectMeta.Unmarshal(meta) != nil {
			return Object{}, errNoObject
		}
		rest = rest[n:]
	}
	return o, nil
}

// Encode gives the object as an API server takes it, and as etcd holds it.
func (o Object) Encode() (contentType string, body []byte, err error) {
	if o.Fields != nil {
		fields := maps.Clone(o.Fields)
		if fields["metadata"], err = json.Marshal(o.ObjectMeta); err == nil {
			body, err = json.Marshal(fields)
		}
		return runtime.ContentTypeJSON, body, err
	}
	meta, metaErr := o.ObjectMeta.Marshal()
	raw := append(protowire.AppendBytes(protowire.AppendTag(nil, metaField, protowire.BytesType), meta), o.Message...)
	body, err = (&runtime.Unknown{TypeMeta: o.TypeMeta, Raw: raw}).Marshal()
	return runtime.ContentTypeProtobuf, append([]byte(ProtobufMark), body...), errors.Join(metaErr, err)
}
