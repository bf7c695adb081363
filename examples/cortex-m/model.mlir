// A small int8 image classifier, as bufferization leaves it. Its weights are random.

#same = affine_map<(n, h, w, c) -> (n, h, w, c)>
#each = {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel", "parallel", "parallel"]}

memref.global "private" constant @stem_weights : memref<16x3x3x3xi8> = dense<"0xD373A7E6278D93530A99DE168F6902B78A97F0EC92BE980EED905411A073BA22211673901416E68D7AB98C0F5CA3CBECA50B9F13CF10512FAF9B151324B1E0990D379111901FB5002F09EE47D1F8166DF5DDCDC04CAF3348BF9514CD07FF61D83BF3CA1C7B939F04ECAB42D8A76FFEEC8B772C94440F134B6152D1D832DA1900154DF592589872C6FA332B91903C34D026147F2F53F3C938E3642CD98671F7DBAC1D9EFF90B845CAA23EC0E6E56B600095ABF3E70DC863A452EF5E0DC835EB7DDC2F63E276BCA796AEA7BC29BC84FD5517AFC4C982A6EC09DF1D11D274A1315C04741F282E3E8EF5675F4874602F4D10E5E6E7E59BFC23E790B1927DB6F1AA9DD81A8E9B8112A70A9A73DE1E879360B61EE1A723C175D91BDEFAA09E5AFD7F7BF8FBFCD096A59B40D83EC4FB5532AA0586B5747408DDA6310C6B874308CD7B255E983359C305DE69ABDC46BA090B4801D523BA1D504A7D435BB24FBE52E73E4EBBB405FFDC3C887E884BC8F9C3B2321B75D9F34F703A7DDA757ADE95B99BBBF9B3D7B5FC207D671D5881FB6928D94D2596562A9F69E4493741B4FB64AEF04B23D6974E737939E6F7E73F73963AA9AC7F">
memref.global "private" constant @stem_bias : memref<16xi32> = dense<"0x38FAFFFFA0F8FFFF9BFAFFFFA3010000AA060000A2FFFFFF17050000AE02000086FAFFFFF901000069050000B8010000C6FFFFFFB40200002F070000CBFDFFFF">
memref.global "private" constant @depthwise_weights : memref<3x3x16xi8> = dense<"0xA80D0DA286844D793A279B074070A4F07D60B25460B788C1B7CB01BE4417D4C30CEC56A290693EDB66F62A16516805EC546B6101A209A707038560F147AF1C82474DA7ADA5FA1F3A9F0F90D42F05080FFC49479C63108FC0B1C78B469A02F4108843656A91F2D41D7A021C04B432C7F403094FFB0272C033066161726EC36D106572B458F3A4EBA0E5F2D1932CBEEE93">
memref.global "private" constant @depthwise_bias : memref<16xi32> = dense<"0x97FBFFFFE602000008FDFFFFBB04000025FAFFFF8A0600009E040000A8FAFFFF38070000A50300007B020000C00200000BFEFFFF79FAFFFF3CFCFFFF50060000">
memref.global "private" constant @pointwise_weights : memref<32x1x1x16xi8> = dense<"0xA478F8B9407499E663FDAA7E2B56BAAA35EF7F04E8D7ECB3DCD29839DE85D70EF6F13585E3D50520CC0476919D7D6C4ABB79619B96C4C68B6848AFC642A252ED5A6A2E5273C3E8A70A6C0413FF34D497C88F4D31AFED6693C5718523974EC3961C5CB992C45DA0F583D77F0EEB6E6BC520A28C0736BE719D79AAC48DAFB46FD021CF0843B5CBF3012DAEC6D94E857FC18A84853C020E7BB104FABF70F39C295227EF29FF0C5664E57902CF31B87CBBD8B35662353B23A4E87ED97C8E57A28493213E62C2EFAA8F962B58E25F022C79C91ABF32CC8CF6B0A9C5F381C4DE77D5797D0DD3BF897862D0B8DCAF81D6E296FAC80128B4C002478298C45297A5E7178BE586CDCE22BC961676085B41A8296538496219E444D4397DFFA7C93A1F25A68C545638650421EE3C345002A4690741021256514E855430164D65372F753225BB96888BA324DD769BE156F40F8D218521092FBFFEC481F54D92406F01660A982907913F3DFAC1509459C4BD3B42B5BC3E277AF6FF59E294FB6A30CA458C1E2225B3941AA6D5C2273F32CE2012A384FC90FDC5792D9A32B82DFECB3605CAF7F8F8459F7F650DB4D07B9670FA85CBF6945202787FF47FC5E4B66B736FB6941598A54007C474DDA21B522203C8649D35DEBC006661FDE587A98174FE2FF4E8CE3BA5EBD9E1D19F58D581D441D757E69F716EB33784673ECBC1E091E5E45F1794DD6D">
memref.global "private" constant @pointwise_bias : memref<32xi32> = dense<"0x09FFFFFF4704000097FCFFFFDB050000F5F8FFFFADFCFFFFD0F9FFFF03F9FFFF8A050000C7020000C1FCFFFF580200002807000091FAFFFF2DFCFFFFB907000070FCFFFF2AFFFFFF5C0000003CFDFFFF39FBFFFF8E04000029FEFFFFBF0400007C07000008FFFFFF55060000A6F8FFFF2D0500005F0400004802000096FEFFFF">
memref.global "private" constant @dense_weights : memref<32x10xi8> = dense<"0x6A61710E0DB539958D6F3CEAF41E41A4255FCAFD8D6A6E0DA1ACF9EBD8C9CDC23E3E7A28C3E828BECEFC0F2CE59FAB25AA94B6016850000DB9F469D643F4EEA40DB2BF98ADD80F98D2BEDFC35012B46486405FEAE3EA3F07B6E1C6D7419000C81478DDA1300108224B5D5AB898C666C0E3E726F3EF75D05A51607886A189ED3644664EFA7817FE8193E56F6E6E54085BF879F3C0499CBAA8A706792F9C7254393426594466F6960E478B8149A1BC126C8A2638CE77A121C10823F033449D9A93CD077216B2E4C3BA4B1A81830ACEF6C876D1265763BFFA07BD0DC08876EA3527CF8F86B200632D26EC95C2BB2BED6DDFBBFF8933D738ECDD2FE6B3824DCB3E590292B5FF79B4D04552B2BCF8B9C44364CC9C7420FF1DB066BAFDEB6A2B8F7319A66DE58EB7877A19A5EB8E3690B0E5F4663763D13C9D956FABD5B1B028700740">
memref.global "private" constant @dense_bias : memref<10xi32> = dense<"0xABFFFFFFB2F8FFFF2DFDFFFFD1020000CB0300003EFEFFFF9D0500002BFEFFFF7EFDFFFF44FFFFFF">

func.func @classify(%image: memref<1x49x49x3xi8>) -> memref<1x10xi32> {
  %c0 = arith.constant 0 : i32
  %c7 = arith.constant 7 : i32
  %c8 = arith.constant 8 : i32
  %c127 = arith.constant 127 : i32
  %zero = arith.constant 0 : i8

  // A convolution with stride 2.
  %stem_weights = memref.get_global @stem_weights : memref<16x3x3x3xi8>
  %stem_bias = memref.get_global @stem_bias : memref<16xi32>
  %stem_sums = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x16xi32>
  linalg.broadcast ins(%stem_bias : memref<16xi32>) outs(%stem_sums : memref<1x24x24x16xi32>) dimensions = [0, 1, 2]
  linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>}
    ins(%image, %stem_weights : memref<1x49x49x3xi8>, memref<16x3x3x3xi8>) outs(%stem_sums : memref<1x24x24x16xi32>)
  %stem = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x16xi8>
  linalg.generic #each ins(%stem_sums : memref<1x24x24x16xi32>) outs(%stem : memref<1x24x24x16xi8>) {
  ^bb0(%sum: i32, %old: i8):
    %scaled = arith.shrsi %sum, %c8 : i32
    %positive = arith.maxsi %scaled, %c0 : i32
    %clamped = arith.minsi %positive, %c127 : i32
    %narrow = arith.trunci %clamped : i32 to i8
    linalg.yield %narrow : i8
  }

  // A padded depthwise convolution.
  %padded = memref.alloc() {alignment = 64 : i64} : memref<1x26x26x16xi8>
  linalg.fill ins(%zero : i8) outs(%padded : memref<1x26x26x16xi8>)
  %inner = memref.subview %padded[0, 1, 1, 0] [1, 24, 24, 16] [1, 1, 1, 1]
    : memref<1x26x26x16xi8> to memref<1x24x24x16xi8, strided<[10816, 416, 16, 1], offset: 432>>
  memref.copy %stem, %inner : memref<1x24x24x16xi8> to memref<1x24x24x16xi8, strided<[10816, 416, 16, 1], offset: 432>>
  %depthwise_weights = memref.get_global @depthwise_weights : memref<3x3x16xi8>
  %depthwise_bias = memref.get_global @depthwise_bias : memref<16xi32>
  %depthwise_sums = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x16xi32>
  linalg.broadcast ins(%depthwise_bias : memref<16xi32>) outs(%depthwise_sums : memref<1x24x24x16xi32>) dimensions = [0, 1, 2]
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>}
    ins(%padded, %depthwise_weights : memref<1x26x26x16xi8>, memref<3x3x16xi8>) outs(%depthwise_sums : memref<1x24x24x16xi32>)
  %depthwise = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x16xi8>
  linalg.generic #each ins(%depthwise_sums : memref<1x24x24x16xi32>) outs(%depthwise : memref<1x24x24x16xi8>) {
  ^bb0(%sum: i32, %old: i8):
    %scaled = arith.shrsi %sum, %c7 : i32
    %positive = arith.maxsi %scaled, %c0 : i32
    %clamped = arith.minsi %positive, %c127 : i32
    %narrow = arith.trunci %clamped : i32 to i8
    linalg.yield %narrow : i8
  }

  // A pointwise convolution.
  %pointwise_weights = memref.get_global @pointwise_weights : memref<32x1x1x16xi8>
  %pointwise_bias = memref.get_global @pointwise_bias : memref<32xi32>
  %pointwise_sums = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x32xi32>
  linalg.broadcast ins(%pointwise_bias : memref<32xi32>) outs(%pointwise_sums : memref<1x24x24x32xi32>) dimensions = [0, 1, 2]
  linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>}
    ins(%depthwise, %pointwise_weights : memref<1x24x24x16xi8>, memref<32x1x1x16xi8>) outs(%pointwise_sums : memref<1x24x24x32xi32>)
  %pointwise = memref.alloc() {alignment = 64 : i64} : memref<1x24x24x32xi8>
  linalg.generic #each ins(%pointwise_sums : memref<1x24x24x32xi32>) outs(%pointwise : memref<1x24x24x32xi8>) {
  ^bb0(%sum: i32, %old: i8):
    %scaled = arith.shrsi %sum, %c8 : i32
    %positive = arith.maxsi %scaled, %c0 : i32
    %clamped = arith.minsi %positive, %c127 : i32
    %narrow = arith.trunci %clamped : i32 to i8
    linalg.yield %narrow : i8
  }

  // The sum of each channel, and a dense layer.
  %pooled = memref.alloc() {alignment = 64 : i64} : memref<1x32xi32>
  linalg.fill ins(%c0 : i32) outs(%pooled : memref<1x32xi32>)
  linalg.reduce ins(%pointwise : memref<1x24x24x32xi8>) outs(%pooled : memref<1x32xi32>) dimensions = [1, 2]
    (%value: i8, %sum: i32) {
      %wide = arith.extsi %value : i8 to i32
      %more = arith.addi %sum, %wide : i32
      linalg.yield %more : i32
    }
  %dense_weights = memref.get_global @dense_weights : memref<32x10xi8>
  %dense_bias = memref.get_global @dense_bias : memref<10xi32>
  %dense_sums = memref.alloc() {alignment = 64 : i64} : memref<1x10xi32>
  linalg.broadcast ins(%dense_bias : memref<10xi32>) outs(%dense_sums : memref<1x10xi32>) dimensions = [0]
  linalg.matmul ins(%pooled, %dense_weights : memref<1x32xi32>, memref<32x10xi8>) outs(%dense_sums : memref<1x10xi32>)

  memref.dealloc %stem_sums : memref<1x24x24x16xi32>
  memref.dealloc %stem : memref<1x24x24x16xi8>
  memref.dealloc %padded : memref<1x26x26x16xi8>
  memref.dealloc %depthwise_sums : memref<1x24x24x16xi32>
  memref.dealloc %depthwise : memref<1x24x24x16xi8>
  memref.dealloc %pointwise_sums : memref<1x24x24x32xi32>
  memref.dealloc %pointwise : memref<1x24x24x32xi8>
  memref.dealloc %pooled : memref<1x32xi32>
  return %dense_sums : memref<1x10xi32>
}
