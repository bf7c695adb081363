//! The named ops: for each, its payload and its [`Formula`].
//!
//! In convolutions and poolings `n` is the batch, `g` the group, `c` the input channel, `f` the output channel and `m`
//! the channel multiplier; `d`, `h` and `w` are positions in the output, and `z`, `y` and `x` positions in the window.
//!
//! To add an op, add a row with the payload's recipe, the loops, and each operand's indices. `(hy)` is
//! `h * stride + y * dilation`, and the loops that the output lacks are reductions.

use std::sync::OnceLock;

use tenure_core::prelude::*;

use super::Function::*;
use super::Recipe::{Apply, MultiplyAdd, Pool, QuantizedMultiplyAdd, Random};
use super::maps::Formula;
use super::named::{declare, fixed, pointwise, strided};

macro_rules! named_ops {
    ($($family:ident $summary:literal { $($name:ident: $recipe:expr $(, $loops:literal $operands:literal)?;)+ })+) => {
        pub(super) const OPS: &[OpEntry] = &[$($(OpEntry::Lazy(concat!("linalg.", stringify!($name)), || {
            static DEF: OnceLock<OpDef> = OnceLock::new();
            DEF.get_or_init(|| {
                let op = declare(concat!("linalg.", stringify!($name)), $summary);
                finish($family(op, $recipe $(, &Formula { loops: $loops, operands: $operands })?))
            })
        })),+),+];
    };
}

fn finish(op: Declaration) -> OpDef {
    op.finish().unwrap_or_else(|error| panic!("{error}"))
}

/// The named op with the full name `name`, among those that have no typed wrapper.
pub fn named_op(name: &str) -> Option<&'static OpDef> {
    OPS.iter().find(|entry| entry.name() == name).map(|entry| entry.def())
}

named_ops! {
    pointwise "Applies the function that it is named after to each element." {
        abs: Apply(Abs);
        add: Apply(Add);
        ceil: Apply(Ceil);
        div: Apply(Div);
        div_unsigned: Apply(DivUnsigned);
        erf: Apply(Erf);
        exp: Apply(Exp);
        floor: Apply(Floor);
        log: Apply(Log);
        max: Apply(MaxSigned);
        min: Apply(MinSigned);
        mul: Apply(Mul);
        negf: Apply(NegF);
        powf: Apply(PowF);
        reciprocal: Apply(Reciprocal);
        round: Apply(Round);
        rsqrt: Apply(Rsqrt);
        select: Apply(Select);
        sqrt: Apply(Sqrt);
        square: Apply(Square);
        sub: Apply(Sub);
        tanh: Apply(Tanh);
    }
    fixed "Fills a matrix with pseudo-random numbers, given their least and greatest value and a seed." {
        fill_rng_2d: Random, "mn" ",,,mn";
    }
    fixed "Adds a product of vectors or matrices to the output." {
        dot: MultiplyAdd, "k" "k,k,";
        matvec: MultiplyAdd, "mk" "mk,k,m";
        vecmat: MultiplyAdd, "nk" "k,kn,n";
        batch_matvec: MultiplyAdd, "bmk" "bmk,bk,bm";
        batch_vecmat: MultiplyAdd, "bnk" "bk,bkn,bn";
        mmt4d: MultiplyAdd, "MNKmnk" "MKmk,NKnk,MNmn";
        batch_mmt4d: MultiplyAdd, "bMNKmnk" "bMKmk,bNKnk,bMNmn";
        quantized_matmul: QuantizedMultiplyAdd, "mnk" "mk,kn,,,mn";
        quantized_batch_matmul: QuantizedMultiplyAdd, "bmnk" "bmk,bkn,,,bmn";
    }
    fixed "Adds a convolution without channels to the output." {
        conv_1d: MultiplyAdd, "wx" "(wx),x,w";
        conv_2d: MultiplyAdd, "hwyx" "(hy)(wx),yx,hw";
        conv_3d: MultiplyAdd, "dhwzyx" "(dz)(hy)(wx),zyx,dhw";
    }
    strided "Adds a convolution to the output. The name gives the layouts of the image and the filter." {
        conv_1d_ncw_fcw: MultiplyAdd, "nfwcx" "nc(wx),fcx,nfw";
        conv_1d_nwc_wcf: MultiplyAdd, "nwfxc" "n(wx)c,xcf,nwf";
        conv_2d_nchw_fchw: MultiplyAdd, "nfhwcyx" "nc(hy)(wx),fcyx,nfhw";
        conv_2d_ngchw_fgchw: MultiplyAdd, "ngfhwcyx" "ngc(hy)(wx),fgcyx,ngfhw";
        conv_2d_ngchw_gfchw: MultiplyAdd, "ngfhwcyx" "ngc(hy)(wx),gfcyx,ngfhw";
        conv_2d_nhwc_fhwc: MultiplyAdd, "nhwfyxc" "n(hy)(wx)c,fyxc,nhwf";
        conv_2d_nhwc_hwcf: MultiplyAdd, "nhwfyxc" "n(hy)(wx)c,yxcf,nhwf";
        conv_2d_nhwgc_gfhwc: MultiplyAdd, "nhwgfyxc" "n(hy)(wx)gc,gfyxc,nhwgf";
        conv_3d_ncdhw_fcdhw: MultiplyAdd, "nfdhwczyx" "nc(dz)(hy)(wx),fczyx,nfdhw";
        conv_3d_ndhwc_dhwcf: MultiplyAdd, "ndhwfzyxc" "n(dz)(hy)(wx)c,zyxcf,ndhwf";
    }
    strided "Adds a convolution of each channel by itself to the output. The name gives the layouts." {
        depthwise_conv_1d_ncw_cw: MultiplyAdd, "nwcx" "nc(wx),cx,ncw";
        depthwise_conv_1d_nwc_wc: MultiplyAdd, "nwcx" "n(wx)c,xc,nwc";
        depthwise_conv_1d_nwc_wcm: MultiplyAdd, "nwcmx" "n(wx)c,xcm,nwcm";
        depthwise_conv_2d_nchw_chw: MultiplyAdd, "nhwcyx" "nc(hy)(wx),cyx,nchw";
        depthwise_conv_2d_nhwc_hwc: MultiplyAdd, "nhwcyx" "n(hy)(wx)c,yxc,nhwc";
        depthwise_conv_2d_nhwc_hwcm: MultiplyAdd, "nhwcmyx" "n(hy)(wx)c,yxcm,nhwcm";
        depthwise_conv_3d_ncdhw_cdhw: MultiplyAdd, "ndhwzyxc" "nc(dz)(hy)(wx),czyx,ncdhw";
        depthwise_conv_3d_ndhwc_dhwc: MultiplyAdd, "ndhwzyxc" "n(dz)(hy)(wx)c,zyxc,ndhwc";
        depthwise_conv_3d_ndhwc_dhwcm: MultiplyAdd, "ndhwmzyxc" "n(dz)(hy)(wx)c,zyxcm,ndhwcm";
    }
    strided "Like the convolution without `_q`, after a zero point is taken from the image and from the filter." {
        conv_2d_nchw_fchw_q: QuantizedMultiplyAdd, "nfhwcyx" "nc(hy)(wx),fcyx,,,nfhw";
        conv_2d_ngchw_gfchw_q: QuantizedMultiplyAdd, "ngfhwcyx" "ngc(hy)(wx),gfcyx,,,ngfhw";
        conv_2d_nhwc_fhwc_q: QuantizedMultiplyAdd, "nhwfyxc" "n(hy)(wx)c,fyxc,,,nhwf";
        conv_2d_nhwc_hwcf_q: QuantizedMultiplyAdd, "nhwfyxc" "n(hy)(wx)c,yxcf,,,nhwf";
        conv_2d_nhwgc_gfhwc_q: QuantizedMultiplyAdd, "nhwgfyxc" "n(hy)(wx)gc,gfyxc,,,nhwgf";
        conv_3d_ndhwc_dhwcf_q: QuantizedMultiplyAdd, "ndhwfzyxc" "n(dz)(hy)(wx)c,zyxcf,,,ndhwf";
        depthwise_conv_2d_nhwc_hwc_q: QuantizedMultiplyAdd, "nhwcyx" "n(hy)(wx)c,yxc,,,nhwc";
        depthwise_conv_2d_nhwc_hwcm_q: QuantizedMultiplyAdd, "nhwcmyx" "n(hy)(wx)c,yxcm,,,nhwcm";
    }
    strided "Folds each window of the image into the output. The second input has the window's shape, and is not read." {
        pooling_ncw_max: Pool(MaxSigned), "ncwx" "nc(wx),x,ncw";
        pooling_ncw_sum: Pool(Add), "ncwx" "nc(wx),x,ncw";
        pooling_nwc_max: Pool(MaxSigned), "nwcx" "n(wx)c,x,nwc";
        pooling_nwc_max_unsigned: Pool(MaxUnsigned), "nwcx" "n(wx)c,x,nwc";
        pooling_nwc_min: Pool(MinSigned), "nwcx" "n(wx)c,x,nwc";
        pooling_nwc_min_unsigned: Pool(MinUnsigned), "nwcx" "n(wx)c,x,nwc";
        pooling_nwc_sum: Pool(Add), "nwcx" "n(wx)c,x,nwc";
        pooling_nchw_max: Pool(MaxSigned), "nchwyx" "nc(hy)(wx),yx,nchw";
        pooling_nchw_sum: Pool(Add), "nchwyx" "nc(hy)(wx),yx,nchw";
        pooling_nhwc_max: Pool(MaxSigned), "nhwcyx" "n(hy)(wx)c,yx,nhwc";
        pooling_nhwc_max_unsigned: Pool(MaxUnsigned), "nhwcyx" "n(hy)(wx)c,yx,nhwc";
        pooling_nhwc_min: Pool(MinSigned), "nhwcyx" "n(hy)(wx)c,yx,nhwc";
        pooling_nhwc_min_unsigned: Pool(MinUnsigned), "nhwcyx" "n(hy)(wx)c,yx,nhwc";
        pooling_nhwc_sum: Pool(Add), "nhwcyx" "n(hy)(wx)c,yx,nhwc";
        pooling_ndhwc_max: Pool(MaxSigned), "ndhwczyx" "n(dz)(hy)(wx)c,zyx,ndhwc";
        pooling_ndhwc_min: Pool(MinSigned), "ndhwczyx" "n(dz)(hy)(wx)c,zyx,ndhwc";
        pooling_ndhwc_sum: Pool(Add), "ndhwczyx" "n(dz)(hy)(wx)c,zyx,ndhwc";
    }
}
