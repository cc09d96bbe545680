//! The engine's bench as a WebAssembly module, for `scripts/check-wasm-simd`.

use sholo_guti_engine::{Master, Settings, bench, endings::Endings, network::Kernel};

/// The bench's nodes with the vector code or the portable code. 0 if there is no vector code.
// `no_mangle` is sound here because the module is linked with nothing that has this name.
#[expect(unsafe_code, reason = "exports need `no_mangle`")]
#[unsafe(no_mangle)]
pub extern "C" fn nodes(vector: bool) -> u32 {
    let kernel = if vector { Kernel::fastest() } else { Kernel::Portable };
    if vector && kernel == Kernel::Portable {
        return 0;
    }
    let settings = Settings { kernel, ..Settings::playing(Endings::default()) };
    bench::run(&mut Master::new(&settings), 7) as u32
}
