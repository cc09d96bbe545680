//! Prints the OpenAPI document, from which the client's types are generated.

fn main() {
    println!("{}", sholo_guti_server::openapi());
}
