//! The attributes that mark a request and a response in Wordwright's engine. They derive what each
//! host needs: JSON, and under the using crate's features `schema` and `clap`, a schema and flags.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Field, parse_macro_input, parse_quote};

/// Marks a request, or a group of fields that requests share. Every field has a default, and is a
/// flag with its own name unless it has one of these attributes:
///
/// | Attribute | The field is |
/// |---|---|
/// | `#[positional]` | given without its name on the command line |
/// | `#[flatten]` | a group, whose fields stand beside the others |
/// | `#[no_flag]` | not on the command line |
///
/// `#[arg(...)]` and `#[command(...)]` are passed on to clap.
#[proc_macro_attribute]
pub fn request(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(item as DeriveInput);
    item.attrs = item.attrs.into_iter().map(for_clap_only).collect();
    if let Data::Struct(request) = &mut item.data {
        request.fields.iter_mut().for_each(expand);
    }
    quote! {
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "clap", derive(clap::Args))]
        #[serde(default)]
        #[non_exhaustive]
        #item
    }
    .into()
}

/// Marks a response, or a part of one.
#[proc_macro_attribute]
pub fn response(_: TokenStream, item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as DeriveInput);
    quote! {
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        #item
    }
    .into()
}

fn expand(field: &mut Field) {
    let mut has = |name| field.attrs.extract_if(.., |own| own.path().is_ident(name)).count() > 0;
    let added: Vec<Attribute> = if has("flatten") {
        vec![parse_quote!(#[serde(flatten)]), parse_quote!(#[command(flatten)])]
    } else if has("no_flag") {
        vec![parse_quote!(#[arg(skip)])]
    } else if has("positional") {
        Vec::new()
    } else {
        vec![parse_quote!(#[arg(long)])]
    };
    field.attrs = added.into_iter().chain(field.attrs.drain(..)).map(for_clap_only).collect();
}

fn for_clap_only(attribute: Attribute) -> Attribute {
    let meta = &attribute.meta;
    if meta.path().is_ident("arg") || meta.path().is_ident("command") {
        parse_quote!(#[cfg_attr(feature = "clap", #meta)])
    } else {
        attribute
    }
}
