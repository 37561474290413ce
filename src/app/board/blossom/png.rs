//! A small PNG writer, which keeps a whole compressor out of the page's download. It packs only runs of one byte, and
//! a tree's picture is mostly those once each row is taken from the one above.

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green and blue, and no interlacing.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
const FILTER_UP: u8 = 2;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const END_OF_BLOCK: u32 = 256;
const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 257;

/// A square picture, row by row.
pub fn encode(pixels: &[[u8; 3]], side: usize) -> Vec<u8> {
    let mut rows = Vec::new();
    let mut above = &vec![0; side * 3][..];
    for row in pixels.as_flattened().chunks(side * 3) {
        rows.push(FILTER_UP);
        rows.extend(row.iter().zip(above).map(|(byte, above)| byte.wrapping_sub(*above)));
        above = row;
    }
    let side = (side as u32).to_be_bytes();
    let header = [&side[..], &side, &FORMAT].concat();
    let data = [&ZLIB_HEADER[..], &deflate(&rows), &adler32(&rows).to_be_bytes()].concat();
    [SIGNATURE, &chunk(b"IHDR", &header), &chunk(b"IDAT", &data), &chunk(b"IEND", &[])].concat()
}

fn chunk(kind: &[u8], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
}

fn adler32(bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65_521;
    let mut low = 1;
    let mut high = 0;
    for &byte in bytes {
        low = (low + u32::from(byte)) % MODULUS;
        high = (high + low) % MODULUS;
    }
    high << 16 | low
}

/// One last block in the fixed code of RFC 1951.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut bits = Bits::default();
    bits.push(0b011, 3);
    for run in bytes.chunk_by(|a, b| a == b) {
        bits.symbol(run[0].into());
        for repeats in run[1..].chunks(LONGEST_RUN) {
            match repeats.len().checked_sub(SHORTEST_RUN) {
                Some(surplus) => bits.repeat(surplus as u32),
                None => repeats.iter().for_each(|&byte| bits.symbol(byte.into())),
            }
        }
    }
    bits.symbol(END_OF_BLOCK);
    bits.push(0, 7);
    bits.bytes
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    /// Those that do not yet fill a byte.
    waiting: u32,
    count: u32,
}

impl Bits {
    fn push(&mut self, value: u32, count: u32) {
        self.waiting |= value << self.count;
        self.count += count;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.count -= 8;
        }
    }

    fn symbol(&mut self, symbol: u32) {
        let (code, length) = match symbol {
            0..144 => (symbol + 0x30, 8),
            144..256 => (symbol - 144 + 0x190, 9),
            256..280 => (symbol - 256, 7),
            _ => (symbol - 280 + 0xc0, 8),
        };
        self.push(code.reverse_bits() >> (32 - length), length);
    }

    /// Repeats the last byte, for so much more than the shortest run.
    fn repeat(&mut self, surplus: u32) {
        let extra_bits = surplus.max(4).ilog2() - 2;
        self.symbol(END_OF_BLOCK + 1 + 4 * extra_bits + (surplus >> extra_bits));
        self.push(surplus % (1 << extra_bits), extra_bits);
        // The code for a distance of one byte.
        self.push(0, 5);
    }
}
